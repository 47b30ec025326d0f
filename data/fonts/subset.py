"""Makes nunito-extra-bold.ttf from Nunito_800ExtraBold.ttf (npm: @expo-google-fonts/nunito).

Keeps the Latin, Vietnamese and Cyrillic letters, and restates the kerning of ASCII as the plain
`kern` table that ab_glyph reads. It keeps no combining marks, which ab_glyph cannot place.

    pip install fonttools uharfbuzz
    python subset.py Nunito_800ExtraBold.ttf nunito-extra-bold.ttf
"""

import itertools
import sys

import uharfbuzz
from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

LETTERS = "20-7E,A0-2BC,400-4FF,1E00-1EFF"
SIGNS = "2010-2026,2039-203A,20AB-20AC,20B4,20BD,2116,2122,2212,221E,2248,2264-2265"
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
subsetter.populate(unicodes=subset.parse_unicodes(f"{LETTERS},{SIGNS}"))
subsetter.subset(font)

# Nunito's box for what it lacks is so thin that a row of small ones runs together.
box = TTGlyphPen(None)
outside = [(80, 0), (80, 705), (600, 705), (600, 0)]
inside = [(170, 90), (510, 90), (510, 615), (170, 615)]
for first, *others in outside, inside:
    box.moveTo(first)
    for corner in others:
        box.lineTo(corner)
    box.closePath()
font["glyf"][".notdef"], font["hmtx"][".notdef"] = box.glyph(), (680, 80)

table = KernTable_format_0()
table.coverage, table.kernTable = 1, pairs
font["kern"] = newTable("kern")
font["kern"].version, font["kern"].kernTables = 0, [table]
font.save(target)
