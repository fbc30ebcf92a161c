"""The OpenAPI document, from which the client's types are generated."""

from collections.abc import Mapping
from inspect import getdoc
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from bot.web.api.registry import Endpoint
from bot.web.server.errors import ErrorResponse
from bot.web.socket.frames import ServerFrame
from bot.web.socket.messages import ClientFrame

_SCHEMAS = "#/components/schemas/{model}"
_SOCKET = "A WebSocket. Each message is a `ClientFrame` or a `ServerFrame`."


def openapi_document(calls: Mapping[str, Endpoint]) -> dict[str, Any]:
    models: list[tuple[type[BaseModel], JsonSchemaMode]] = [
        (ClientFrame, "validation"),
        (ServerFrame, "serialization"),
        (ErrorResponse, "serialization"),
    ]
    for call in calls.values():
        models += [(call.body, "validation"), (call.response, "serialization")]
    references, schemas = models_json_schema(models, ref_template=_SCHEMAS)

    def content(model: type[BaseModel], mode: JsonSchemaMode = "serialization") -> dict[str, Any]:
        return {"content": {"application/json": {"schema": references[model, mode]}}}

    paths: dict[str, Any] = {}
    for name, call in calls.items():
        operation = {
            "operationId": name,
            "description": getdoc(call.handler) or "",
            "security": [] if name == "session" else [{"session": []}],
            "requestBody": {"required": True, **content(call.body, "validation")},
            "responses": {
                "200": {"description": "Done", **content(call.response)},
                "default": {"description": "Refused", **content(ErrorResponse)},
            },
        }
        paths[f"/api/{name}"] = {"post": operation}
    paths["/api/socket"] = {"get": {"responses": {"101": {"description": _SOCKET}}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Durak", "version": "1"},
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"session": {"type": "http", "scheme": "bearer"}},
        },
    }
