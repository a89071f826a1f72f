"""Games on disk: TOML to and from values, safe writes, and the saves folder."""
