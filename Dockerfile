# docs/server.md says how to run this, and what Chrome's sandbox needs.

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        chromium-headless-shell fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 cluepad
COPY --from=build /source/target/release/cluepad /usr/local/bin/
USER 10001
WORKDIR /home/cluepad
ENV CLUEPAD_HOST=0.0.0.0
EXPOSE 8080
# tini reaps the processes of each browser that is replaced.
ENTRYPOINT ["tini", "--", "cluepad"]
CMD ["serve"]
