<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/hunt">
    <file>hunt-dialog.ui</file>
  </gresource>
</gresources>
