# Written by Ninefold. To keep changes of your own, delete this line.
configs:
- config_name: default
  default: true
  data_files:
  - split: test
    path:
    - test/part-*.csv
  - split: train
    path:
    - train/part-*.csv
  features:
  - name: source
    dtype: string
  - name: question
    dtype: string
  - name: answer
    dtype: string
  - name: rating
    dtype: float64
