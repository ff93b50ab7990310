"""The one-time link by which the master sets a password. There is never a default one."""

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.contrib.auth.views import PasswordResetConfirmView
from django.urls import reverse, reverse_lazy
from django.utils.http import urlsafe_base64_encode

USERNAME = "master"


def needs_a_password() -> bool:
    masters = User.objects.filter(is_superuser=True, is_staff=True, is_active=True)
    return not any(master.has_usable_password() for master in masters)


def password_path() -> str:
    """It stops working as soon as the password is set, or after three days."""
    rights = {"is_staff": True, "is_superuser": True, "is_active": True}
    # In one step, so that servers which start together all print a link that works.
    master, _is_new = User.objects.update_or_create(
        username=USERNAME,
        defaults=rights,
        create_defaults={**rights, "password": make_password(None)},
    )
    user = urlsafe_base64_encode(str(master.pk).encode())
    return reverse("set_password", args=[user, default_token_generator.make_token(master)])


class SetPassword(PasswordResetConfirmView):
    template_name = "set_password.html"
    success_url = reverse_lazy("admin:index")
    post_reset_login = True
    post_reset_login_backend = "django.contrib.auth.backends.ModelBackend"
    extra_context = {"username": USERNAME}
