# Put DISCORD_TOKEN=your-token in .env, then run `docker compose up -d`.
services:
  bot:
    build: .
    env_file: .env
    volumes:
      - store:/data
    read_only: true
    restart: unless-stopped

volumes:
  store:
