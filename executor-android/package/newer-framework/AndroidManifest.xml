<?xml version="1.0" encoding="utf-8"?>
<!-- Debian's copy of the system's resources is Android 10's. This package adds what the game's
     manifest needs from later ones. It is only compiled against, and is not shipped. -->
<manifest package="android" />
