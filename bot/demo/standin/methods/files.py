"""The method by which the bot learns where to download a file."""

from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import bad_request
from bot.demo.standin.wire.files import MAX_DOWNLOAD_BYTES
from bot.demo.standin.wire.params import Params


def get_file(world: World, params: Params) -> Json:
    file = world.files.get(params.require("file_id"))
    if file is None:
        raise bad_request("invalid file_id")
    if len(file.content) > MAX_DOWNLOAD_BYTES:
        raise bad_request("file is too big")
    return {**file.ids(), "file_path": file.path}
