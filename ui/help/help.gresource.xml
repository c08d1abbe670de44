<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/help">
    <file>help-window.ui</file>
  </gresource>
</gresources>
