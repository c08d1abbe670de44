<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/share">
    <file>share-dialog.ui</file>
  </gresource>
</gresources>
