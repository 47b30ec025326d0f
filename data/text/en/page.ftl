### The words of the web page around the game. `tools/pack-web` puts them in.

page-language = en-GB
page-description = Build bridges, stack towers, then stack a tower on your bridge.
page-preview = A crane lowers a floor on to a tower that stands on a bridge.
page-needs-script = This game needs JavaScript. Turn it on, then load the page again.
page-loading = Building the city…
page-download-stopped = The download stopped
page-download-stopped-note = Check your connection, then try again.
page-needs-webgl = This game needs WebGL 2
page-needs-webgl-note = Turn on graphics acceleration in your browser’s settings, or try a newer browser.
page-graphics-lost = Waiting for graphics
page-graphics-lost-note = Your browser took them away. The game is paused until they come back.
page-crashed = The game has stopped
page-crashed-note = Your saves are unharmed. The full log is in your browser’s console.
page-retry = Try again
page-copy = Copy this text
page-paste = Paste here
page-download = Download
page-text = Text
page-open = Open
