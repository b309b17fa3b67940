"""Bounds on a world, far above real use, so that a stranger's files cannot exhaust the machine."""

MEGABYTE = 1 << 20

YAML_BYTES = 4 * MEGABYTE
YAML_VALUES = 500_000
YAML_DEPTH = 20
RESIDENT_BYTES = MEGABYTE
DATA_BYTES = 32 * MEGABYTE
"""A map, a picture, or a CSV or JSON file."""
DATA_NODES = 1_000_000
"""Lists, objects or elements in one JSON or XML file."""
FOLDER_BYTES = 128 * MEGABYTE
"""All the files read for one world."""
CARD_BYTES = 16 * MEGABYTE
"""A PNG or JSON file of people. A spreadsheet has `YAML_BYTES`."""
WORKBOOK_BYTES = 16 * MEGABYTE
"""Unpacked."""
COLUMNS = 60
CHARACTER_LENGTH = 200_000
"""All the text on one person from elsewhere."""
DISTRICTS = 500

MAP_SIDE = 1000
ROOM_TILES = 10_000
PAINTED_TILES = 20_000_000
PLACES = 5000
ROOM_PIECES = 200
PIECES = 50_000
RESIDENTS = 2000
MEMORIES = 5000
HABITS = 50
ITEM_KINDS = 200
ATTRIBUTES = 50
NAME_LENGTH = 100
TEXT_LENGTH = 2000
PROMPT_LENGTH = 20_000

TILE_LAYERS = 64
LAYER_TILES = 8_000_000
"""Over all the layers of a Tiled map."""
TILE_SIZE = 256
TILESETS = 256
IMAGE_PIXELS = 32_000_000
ALL_IMAGE_PIXELS = 256_000_000
ATLAS_SIDE = 4096
"""The largest texture that every GPU takes."""
