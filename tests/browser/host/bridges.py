"""Stand-ins for the bridges through which an app hears its WebView."""

import json

from tests.support.server import eventually

# Android's and React Native's take only a string, and Android's must be called on its own object.
_BRIDGE = """({ postMessage(json) {
    if (typeof json !== 'string' || !this?.postMessage) throw new TypeError('The bridge was called wrongly.');
    toApp(json);
} })"""
BRIDGES = {
    "ios": f"window.webkit = {{ messageHandlers: {{ criticalPath: {_BRIDGE} }} }};",
    # Android's WebView has web storage off until the app turns it on.
    "android": f"""window.criticalPath = {_BRIDGE};
        Object.defineProperties(window, {{ localStorage: {{ value: null }}, sessionStorage: {{ value: null }} }});""",
    "react native": f"window.ReactNativeWebView = {_BRIDGE};",
}


class App:
    def __init__(self):
        self.messages = []

    async def hears(self, name):
        async def first():
            return next((each for each in self.messages if each["type"] == f"critical-path:{name}"), None)

        return await eventually(first)


async def app_around(device, bridge):
    app = App()
    await device.context.expose_function("toApp", lambda text: app.messages.append(json.loads(text)))
    await device.context.add_init_script(BRIDGES[bridge])
    return app
