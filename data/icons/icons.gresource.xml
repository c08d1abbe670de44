<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/icons/scalable/apps">
    <file>org.pencilmark.Pencilmark.svg</file>
  </gresource>
  <gresource prefix="/org/pencilmark/Pencilmark/icons/scalable/actions">
    <file>learn-symbolic.svg</file>
    <file>tool-circle-symbolic.svg</file>
    <file>tool-colour-candidates-symbolic.svg</file>
    <file>tool-colour-cells-symbolic.svg</file>
    <file>tool-cross-symbolic.svg</file>
    <file>tool-highlight-symbolic.svg</file>
    <file>tool-link-symbolic.svg</file>
    <file>tool-pencil-symbolic.svg</file>
    <file>tool-place-symbolic.svg</file>
    <file>tool-strike-symbolic.svg</file>
  </gresource>
</gresources>
