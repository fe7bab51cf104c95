# From the root of the checkout: docker build -f deploy/Dockerfile -t groundwire:0.1.0 .

FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/groundwire \
 && /opt/groundwire/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
# redis-server is the embedded store. Without it, a container with no REDIS_URL would use a far slower one.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends redis-server \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --user-group --no-create-home --home-dir /data groundwire \
 && install --directory --owner 10001 --group 10001 /data
COPY --from=build /opt/groundwire /opt/groundwire

ENV PATH=/opt/groundwire/bin:$PATH
# A container's own loopback cannot be published. So it starts only with GROUNDWIRE_TOKEN or GROUNDWIRE_ALLOW_ANONYMOUS.
ENV GROUNDWIRE_GRPC=0.0.0.0:4317
ENV GROUNDWIRE_HTTP=0.0.0.0:4318
ENV GROUNDWIRE_DATA=/data

# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
VOLUME /data
EXPOSE 4317 4318
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1:4318'); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["groundwire"]
CMD ["serve"]
