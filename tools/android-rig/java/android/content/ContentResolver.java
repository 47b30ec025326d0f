package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.Bundle;
import android.os.CancellationSignal;
import java.io.*;
import java.nio.charset.StandardCharsets;
import rig.Rig;

/** An address is `content://files` and then a path on this machine. */
public class ContentResolver {
    public Uri insert(Uri table, ContentValues values) { return values.type == null ? null : Uri.parse(values.name); }
    public InputStream openInputStream(Uri uri) throws IOException { return new FileInputStream(file(uri)); }

    public OutputStream openOutputStream(Uri uri) {
        return new ByteArrayOutputStream() {
            @Override public void close() { Rig.did("download " + uri + " " + start()); }

            /** Enough to tell its format, in letters that can be printed. */
            private String start() {
                return new String(buf, 0, Math.min(count, 16), StandardCharsets.ISO_8859_1).replaceAll("[^!-~]", "");
            }
        };
    }

    public Cursor query(Uri uri, String[] columns, Bundle arguments, CancellationSignal signal) {
        return file(uri).exists() ? new Cursor(file(uri).getName()) : null;
    }

    private static File file(Uri uri) { return new File(uri.toString().substring("content://files".length())); }
}
