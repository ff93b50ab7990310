"""The addresses by which phones reach this server."""

from ipaddress import IPv4Address, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wsl")


def lan_addresses() -> list[str]:
    """Read from the adapters, so no network is needed. The likeliest to be the Wi-Fi is first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS)
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := IPv4Address(ip.ip)).is_loopback:
                at_home = ip.ip.startswith("192.168.")
                ranked.append((address.is_link_local, is_virtual, not at_home, ip.ip))
    return list(dict.fromkeys(entry[-1] for entry in sorted(ranked)))


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def phone_url(request: HttpRequest, path: str) -> str:
    """A link that works from another device, even if this request came by `localhost`."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    host, port = split_domain_port(request.get_host())
    if _is_this_machine(host) and (addresses := lan_addresses()):
        return f"{request.scheme}://{addresses[0]}{f':{port}' if port else ''}{path}"
    return request.build_absolute_uri(path)
