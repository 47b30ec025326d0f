### Sharing a run as a link, a card or a clip.

share-card = Card
share-clip = Clip
share-solution = Solution
share-preview = Preview
share-replaying = Replaying the run…
share-no-picture = This run cannot be replayed, so it has no picture.
link-send = Send link
link-copy = Copy link
code-send = Send code
code-copy = Copy code
file-saved = Saved as { $file }
file-not-saved = The file could not be saved.

## The card

card-send = Send card
card-save = Save card
card-note-link = A picture of your run. A friend can scan it to watch, then try to beat it.
card-note-code = A picture of your run. A friend can scan its code, and paste that into the game.
card-note-no-qr = A picture of your run, whose code is too long to scan. Send the code too, so that a friend can play.
card-note-level = Your whole level is in the link, and in the card's code. A friend sees no solution unless they ask.
card-puzzle = I made this level. Can you win it?
card-budget = BUDGET
card-scan-level = Scan to play
card-scan-link = Scan to watch and play
card-scan-code = Scan, then paste in the game
card-no-qr = Too big for a QR code! Ask me to send it, and try to beat it.

## The clip

clip-start = Start
clip-length = Length
clip-seconds = { $seconds } s
clip-make = Make GIF
clip-making = Making the GIF: { $percent }%
clip-send = Send GIF
clip-save = Save GIF

## Opening a file on Android

tap-the-file = Tap the file, and open it with { game }.
