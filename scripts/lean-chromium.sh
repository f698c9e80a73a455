#!/usr/bin/env bash
# Starts $STRUCTLAB_CHROMIUM without the address bar's popups. They are web pages that every window loads, even a
# headless one, and they take as long as the page under test. Chromium reads only the last --disable-features,
# so they are added to the list that Playwright passes.
exec "$STRUCTLAB_CHROMIUM" "${@/#--disable-features=/--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,}"
