package android.media;

import rig.Rig;

public class AudioManager {
    public int requestAudioFocus(AudioFocusRequest request) { Rig.did("take focus"); return 1; }
    public int abandonAudioFocusRequest(AudioFocusRequest request) { Rig.did("leave focus"); return 1; }
}
