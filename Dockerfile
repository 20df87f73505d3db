FROM golang:1.26-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends wordnet-base && mkdir /data
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /wordbot ./cmd/wordbot

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /usr/share/wordnet /usr/share/wordnet
COPY LICENSE solver/lexicon/english/SCOWL-NOTICE solver/lexicon/lists/*-NOTICE bot/internal/meaning/data/*-NOTICE /licenses/
COPY --from=build /wordbot /wordbot
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV TMPDIR=/data
ENTRYPOINT ["/wordbot"]
CMD ["serve"]
