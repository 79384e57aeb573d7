# Six exams in four days. The days are in order, so they can be compared.
puzzle: model
name: An exam timetable
variables:
  algebra biology chemistry drama english french: [mon, tue, wed, thu]
constraints:
  - Ann's timetable: different(algebra, biology, chemistry, english)
  - Ben's timetable: different(biology, drama, french)
  - marking: english != french
  - algebra < chemistry
  - the laboratory: biology in [tue, wed] and chemistry in [tue, wed]
  - the theatre: drama > english or drama = mon
  - the hall: count(mon, algebra, biology, chemistry, drama, english, french) <= 2
  - the examiner: french < biology and french != algebra
