<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/print">
    <file>print-dialog.ui</file>
    <file>print-form.ui</file>
  </gresource>
</gresources>
