# Written by Ninefold. To keep changes of your own, delete this line.
configs:
- config_name: default
  default: true
  data_files:
  - split: test
    path:
    - test/part-*.parquet
  - split: train
    path:
    - train/part-*.parquet
