# Written by Ninefold. To keep changes of your own, delete this line.
configs:
- config_name: default
  default: true
  data_files:
  - split: test
    path:
    - test/part-*.jsonl
  - split: train
    path:
    - train/part-*.jsonl
  features:
  - name: puzzle
    dtype: string
  - name: solution
    dtype: string
  - name: size
    dtype: uint8
  - name: givens
    dtype: string
  - name: regions
    list: uint8
  - name: rules
    list:
    - name: kind
      dtype: string
    - name: cells
      list:
      - name: row
        dtype: uint8
      - name: column
        dtype: uint8
    - name: values
      list: int32
  - name: clues
    dtype: int16
  - name: rating
    dtype: float64
  - name: level
    dtype: string
  - name: split
    dtype: string
  - name: number
    dtype: int64
  - name: copy
    dtype: int32
