// A service worker controls only its own folder, so this stub stands at the root.
importScripts("pkg/offline.js");
