ARG BUILD_IMAGE=docker.io/library/rust:1.94-slim-bookworm
ARG RUN_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends libssl-dev pkg-config \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /build

# The dependencies alone, so that this layer is rebuilt only when they change. Without the default
# features the sandbox is left out.
COPY Cargo.toml Cargo.lock ./
COPY src/engine/Cargo.toml src/engine/
RUN mkdir benches \
    && touch src/lib.rs src/engine/lib.rs benches/boards.rs benches/load.rs benches/history.rs benches/strength.rs \
    && echo 'fn main() {}' > src/main.rs \
    && cargo install --path . --root . --profile dist --locked --no-default-features \
    && rm -r src

COPY build.rs ./
COPY config config
COPY src src
# Copied files keep their dates, which can be older than the empty build above.
RUN touch src/lib.rs src/engine/lib.rs src/main.rs \
    && cargo install --path . --root . --profile dist --locked --no-default-features

FROM ${RUN_IMAGE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates libssl3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin battleship \
    && install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /build/bin/battleship-bot /usr/local/bin/
COPY LICENSE-* /usr/share/doc/battleship-bot/
USER 10001
# The store is made in the working folder, so mount a volume there. Some platforms reject an image that declares one.
WORKDIR /data
ENV BATTLESHIP_LISTEN=0.0.0.0:9464
HEALTHCHECK --start-period=1m CMD ["battleship-bot", "health"]
ENTRYPOINT ["battleship-bot"]
