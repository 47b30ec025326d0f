<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- A change of configuration that is not declared destroys the activity, which ends the
         process. As a number, this can name those that an older aapt2 has no word for: asset paths
         (the wallpaper's colours), font weight and grammatical gender. -->
    <integer name="every_change">0xd800ffff</integer>
</resources>
