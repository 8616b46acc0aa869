// People keep links, so this sample must read the same for ever.
export const VERSION_1 =
  "#v=1&view=play&game=Hackenbush%28%220-1+blue%2C+1-a_b+red%22%29&at=1~0_-50_0*1_-50_100*a_b_25_175~0_1_1*1_2_2" +
  "&marks=right&why=1&sheet=g+%3A%3D+*2%0Ag+%2B+g&you=left&turn=left&now=Hackenbush%28%220-1+blue%22%29" +
  "&nowat=1~0_-50_0*1_-50_100~0_1_1";
