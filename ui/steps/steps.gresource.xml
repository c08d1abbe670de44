<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/steps">
    <file>solving-path.ui</file>
    <file>step-text.ui</file>
    <file>step-view.ui</file>
    <file>steps.css</file>
  </gresource>
</gresources>
