<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask dist android` adds the version, the SDK levels and the name, sets the id, and
     fills in the filter for links. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.spanandspire.game">

    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <!-- The library is compressed to keep the download small, so Android has to extract it.
         Back arrives as a key only while its callback, which needs a Java class, is off. -->
    <application
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:hasCode="false"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Game">

        <!-- It has no launch mode, because each share must start an instance: see courier.rs. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="@integer/every_change"
            android:exported="true"
            android:resizeableActivity="true"
            android:screenOrientation="fullUser">

            <meta-data android:name="android.app.lib_name" android:value="executor_android" />
            <meta-data android:name="android.app.func_name" android:value="span_and_spire_create" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <!-- Codes and exports are text. Android has no type for a level's file. -->
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="text/plain" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>
            <!-- Some apps make up a type for it, so it is also known by its name. A pattern stops at
                 the first dot, and so each count of dots needs its own. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" android:host="*" android:mimeType="*/*" />
                <data android:pathPattern=".*\\.rgs" />
                <data android:pathPattern=".*\\..*\\.rgs" />
                <data android:pathPattern=".*\\..*\\..*\\.rgs" />
                <data android:pathPattern=".*\\..*\\..*\\..*\\.rgs" />
            </intent-filter>
            <!-- LINKS -->
        </activity>
    </application>
</manifest>
