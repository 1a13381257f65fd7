"""Answers python.mjs: one line of JSON for each call."""

import json
import sys
import traceback


def serve(functions):
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        call = json.loads(line)
        try:
            answer = {"result": functions[call["name"]](**call["args"])}
        except Exception:
            answer = {"error": traceback.format_exc()}
        print(json.dumps(answer, default=lambda array: array.tolist()), file=answers, flush=True)
