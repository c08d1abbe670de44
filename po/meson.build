# `./dev translations` refreshes POTFILES, the template and the catalogues.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
