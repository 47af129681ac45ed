"""The box editor. The page sends each change as it is made, and gets back what it should now show."""

from paddock.web.editor import comparing
from paddock.web.editor.routes import router

router.include_router(comparing.router)

__all__ = ["router"]
