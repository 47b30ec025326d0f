package android.content;

public class ContentValues {
    String name;

    public void put(String key, String value) { if (key.equals("_display_name")) name = value; }
}
