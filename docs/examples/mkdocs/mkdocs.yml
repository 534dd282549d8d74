site_name: Unsupervised learning
extra_javascript:
  - spectral-playground.js
