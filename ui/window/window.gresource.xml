<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark">
    <file>style.css</file>
    <file alias="window/help-overlay.ui">help-overlay.ui</file>
    <file alias="window/window.ui">window.ui</file>
  </gresource>
</gresources>
