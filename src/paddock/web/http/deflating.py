"""Compresses a socket's messages with ISA-L, which is five times as quick as zlib's lightest level."""

from collections.abc import Sequence
from typing import Final

from isal import isal_zlib
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

# A shorter message fits one packet as it is.
_LEAST_BYTES: Final = 1000


class _Deflate(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.TEXT or not frame.fin:
            return super().encode(frame)
        if len(frame.data) < _LEAST_BYTES:
            return frame
        encoder = isal_zlib.compressobj(wbits=-self.local_max_window_bits, level=1)
        data = encoder.compress(frame.data) + encoder.flush(isal_zlib.Z_SYNC_FLUSH)
        # RFC 7692 leaves out the four bytes with which a flush ends.
        return Frame(frame.opcode, data[:-4], rsv1=True)


class QuickDeflate(ServerPerMessageDeflateFactory):
    """Each message is compressed by itself, so an open socket keeps no compressor."""

    def __init__(self) -> None:
        super().__init__(server_no_context_takeover=True, client_max_window_bits=9)

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        response, agreed = super().process_request_params(params, accepted_extensions)
        return response, _Deflate(
            agreed.remote_no_context_takeover,
            agreed.local_no_context_takeover,
            agreed.remote_max_window_bits,
            agreed.local_max_window_bits,
        )
