"""What a mind has besides the paper's stages. Each faculty plugs into them through `base.Faculty`."""
