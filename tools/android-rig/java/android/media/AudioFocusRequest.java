package android.media;

public class AudioFocusRequest {
    public static class Builder {
        public Builder(int gain) {}
        public Builder setAudioAttributes(AudioAttributes attributes) { return this; }
        public AudioFocusRequest build() { return new AudioFocusRequest(); }
    }
}
