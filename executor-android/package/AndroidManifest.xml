<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask dist android` adds the version, the SDK levels and the name, and sets the id. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.spanandspire.game">

    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <!-- The library is compressed to keep the download small, so Android has to extract it. -->
    <application
        android:appCategory="game"
        android:extractNativeLibs="true"
        android:hasCode="false"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Game">

        <!-- A configuration change that is not declared destroys the activity, which ends the
             process. These are all that Debian's aapt2 knows. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true"
            android:screenOrientation="fullUser">

            <meta-data android:name="android.app.lib_name" android:value="executor_android" />
            <meta-data android:name="android.app.func_name" android:value="span_and_spire_create" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
