//# allFunctionsCalledOnLoad
import{A as p,Ba as t,Ca as r,Mb as n,Pb as a,Qb as i,Vb as m,v as e}from"./chunk-D5VVR6FU.js";m();r();i();p();var c=o=>e("screen-day-open",{date:n(o.also_open??""),time:a(t(o),{weekday:"long"})});export{c as a};
//# sourceMappingURL=chunk-RKIUZNM3.js.map
