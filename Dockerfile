FROM python:3.11-slim AS build

# tests/packaging runs the steps of this stage, and the health check.
ENV VENV=/opt/durak
WORKDIR /src
COPY requirements.txt ./
RUN python -m venv "$VENV" && "$VENV/bin/pip" install --requirement requirements.txt
COPY .gitignore LICENSE README.md pyproject.toml ./
COPY bot bot
COPY engine engine
COPY locales locales
RUN "$VENV/bin/pip" wheel --no-deps --wheel-dir dist . && "$VENV/bin/pip" install --no-deps dist/*.whl

FROM python:3.11-slim

COPY --from=build /opt/durak /opt/durak
RUN useradd --uid 10001 --user-group durak && install -d -o durak -g durak /data
ENV PATH=/opt/durak/bin:$PATH PYTHONUNBUFFERED=1 DATABASE_PATH=/data/durak.db WEB_HOST=0.0.0.0
USER durak
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD python -c "import http.client, sys; \
        server = http.client.HTTPConnection('127.0.0.1', ${WEB_PORT:-8080}, timeout=8); \
        server.request('GET', '/healthz'); \
        sys.exit(server.getresponse().status != 200)"
ENTRYPOINT ["durak"]
CMD ["run"]
