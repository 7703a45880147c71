name: Bug or self-check report
description: Tell us what went wrong, or how the self-check went in your Foundry.
body:
  - type: markdown
    attributes:
      value: >-
        We cannot run Foundry ourselves, so a self-check report helps us even when everything passes. To get one, log in
        as the GM while nobody else is online, and activate any scene. Open **Configure Settings**, choose **Strangers**,
        press **Open the self-check**, and then press **Run the self-check**.
  - type: textarea
    id: self-check
    attributes:
      label: Self-check report
      description: >-
        Paste the whole report. It lists your versions and modules, and names no user, world or address. If the self-check
        will not run, say so here, and give your versions of Foundry, the system and your browser.
      render: text
    validations:
      required: true
  - type: textarea
    id: what-happened
    attributes:
      label: What went wrong?
      description: >-
        Say what you pressed, whether you were the GM or a player, what you expected, and what happened instead. A
        screenshot helps. Leave this empty if you are only sending the report.
  - type: textarea
    id: console
    attributes:
      label: Errors in the console
      description: Press F12, open the Console tab, and paste any errors. Take out your server's address if it is private.
      render: text
