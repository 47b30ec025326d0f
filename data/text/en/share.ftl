### Sharing a run as a link, a card or a clip.
