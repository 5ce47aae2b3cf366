"""A judge that we did not write: aiogram's models, generated from the Bot API's documentation."""

import json
from functools import cache
from importlib import import_module
from typing import get_args
from unittest.mock import patch

from pydantic import BaseModel, TypeAdapter, ValidationError


def schema_faults(tg):
    """How the bot's calls, and the stand-in's results and updates, depart from the Bot API."""
    if tg.options.cheap:
        raise ValueError("A cheap stand-in keeps too little to be judged")
    faults = []
    for call in tg.calls:
        faults += _call_faults(call)
    for update in tg.updates:
        faults += _faults("update", _aiogram().types.Update, update)
    return list(dict.fromkeys(faults))


@cache
def _aiogram():
    """Left alone, it builds all its hundreds of models on import. We build the few that we use."""
    with (
        patch.dict(BaseModel.model_config, defer_build=True),
        patch.object(BaseModel, "model_rebuild"),
    ):
        return import_module("aiogram")


def _call_faults(call):
    method = getattr(_aiogram().methods, call.method[0].upper() + call.method[1:], None)
    if method is None:
        return [f"{call.method}: no such method"]
    files = {name: f"attach://{name}" for name in call.uploads if not _is_attached(name, call)}
    faults = _faults(call.method, method, files | call.params)
    # Updates are judged from their own log, which also has those that went to a webhook.
    if call.result is not None and call.method != "getUpdates":
        faults += _faults(f"{call.method} result", method.__returning__, call.result)
    return faults


def _is_attached(part, call):
    """Whether a parameter points at the uploaded part. Otherwise the part is a parameter."""
    return f'"attach://{part}"' in json.dumps(call.params)


def _faults(subject, model, value):
    try:
        parsed = _validator(model).validate_python(value)
    except ValidationError as error:
        return [
            f"{'.'.join(map(str, (subject, *each['loc'])))}: {each['msg']}"
            for each in error.errors()
        ]
    return list(_unknown_fields(subject, parsed))


@cache
def _validator(model):
    _build(model)
    return TypeAdapter(model)


def _build(model):
    if hasattr(model, "model_rebuild"):
        names = vars(_aiogram().types) | {"Default": _aiogram().client.default.Default}
        model.model_rebuild(_types_namespace=names)
    for part in get_args(model):
        _build(part)


def _unknown_fields(path, value):
    """aiogram keeps a field that it does not know, where Telegram would silently ignore it."""
    if isinstance(value, BaseModel):
        for name in value.model_fields_set:
            if name in value.model_extra:
                yield f"{path}.{name}: unknown field"
            else:
                yield from _unknown_fields(f"{path}.{name}", getattr(value, name))
    elif isinstance(value, list):
        for item in value:
            yield from _unknown_fields(path, item)
