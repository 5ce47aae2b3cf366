"""Methods by which the bot gets its updates."""

from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import conflict
from bot.demo.standin.wire.params import Params

MAX_BATCH = 100


async def get_updates(world: World, params: Params) -> list[Json]:
    if world.webhook.url:
        raise conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    _remember_allowed_updates(world, params)
    limit = min(max(params.get("limit", MAX_BATCH), 1), MAX_BATCH)
    return await world.updates.poll(params.get("offset", 0), limit, params.get("timeout", 0))


async def set_webhook(world: World, params: Params) -> bool:
    if not params.get("url"):
        return await delete_webhook(world, params)
    await world.webhook.set(params.get("url"), params.get("secret_token", ""))
    world.updates.abort_poll(conflict("terminated by setWebhook request"))
    _remember_allowed_updates(world, params)
    if params.get("drop_pending_updates"):
        world.updates.clear()
    return True


async def delete_webhook(world: World, params: Params) -> bool:
    await world.webhook.delete()
    if params.get("drop_pending_updates"):
        world.updates.clear()
    return True


def get_webhook_info(world: World, params: Params) -> Json:
    allowed = {"allowed_updates": world.updates.allowed} if world.updates.allowed else {}
    return {
        "url": world.webhook.url,
        "has_custom_certificate": False,
        "pending_update_count": len(world.updates.pending),
        **allowed,
        **world.webhook.last_error,
    }


def _remember_allowed_updates(world: World, params: Params) -> None:
    world.updates.allowed = params.get("allowed_updates", world.updates.allowed)
