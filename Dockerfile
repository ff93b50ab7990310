FROM python:3.13-slim AS build
RUN python -m venv /opt/waystation
COPY requirements.txt constraints.txt /source/
RUN /opt/waystation/bin/pip install --no-cache-dir -r /source/requirements.txt -c /source/constraints.txt
COPY . /source
RUN /opt/waystation/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home waystation && install -d -m 700 -o waystation /data
COPY --from=build /opt/waystation /opt/waystation
ENV PATH=/opt/waystation/bin:$PATH WAYSTATION_DATA=/data PYTHONUNBUFFERED=1
USER waystation
VOLUME /data
EXPOSE 8000
# The first start migrates the database, and a later one may back it up first.
HEALTHCHECK --interval=10s --timeout=5s --start-period=5m \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["waystation", "serve"]
