"""Makes nunito-extra-bold.ttf from Nunito_800ExtraBold.ttf (npm: @expo-google-fonts/nunito).

Keeps the Latin letters, and restates their kerning as the plain `kern` table that ab_glyph reads.

    pip install fonttools uharfbuzz
    python subset.py Nunito_800ExtraBold.ttf nunito-extra-bold.ttf
"""

import itertools
import sys

import uharfbuzz
from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

KEPT = "20-7E,A0-17F,218-21B,2013-2014,2018-201E,2022,2026,20AC,2122,2212,221E,2248,2264-2265"
KERNED = [chr(code) for code in range(0x20, 0x7F)] + ["’"]

source, target = sys.argv[1:]
font = TTFont(source, recalcTimestamp=False)
names = font.getBestCmap()
shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(source)))

pairs = {}
for left, right in itertools.product(KERNED, repeat=2):
    text = uharfbuzz.Buffer()
    text.add_str(left + right)
    text.guess_segment_properties()
    uharfbuzz.shape(shaper, text, {"liga": False, "calt": False})
    pair = names[ord(left)], names[ord(right)]
    if kerning := text.glyph_positions[0].x_advance - font["hmtx"][pair[0]][0]:
        pairs[pair] = kerning

options = subset.Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=["*"])
subsetter = subset.Subsetter(options)
subsetter.populate(unicodes=subset.parse_unicodes(KEPT))
subsetter.subset(font)

table = KernTable_format_0()
table.coverage, table.kernTable = 1, pairs
font["kern"] = newTable("kern")
font["kern"].version, font["kern"].kernTables = 0, [table]
font.save(target)
