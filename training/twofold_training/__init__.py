"""Fits the weights of Twofold's `context` method, and writes them as ONNX."""

import os

# onnxruntime reports usage to its makers unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
