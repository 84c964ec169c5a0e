//# allFunctionsCalledOnLoad
import{A as p,Ib as n,Lb as a,Mb as i,Rb as m,v as e,xa as t,ya as r}from"./chunk-KR7QBRN3.js";m();r();i();p();var c=o=>e("screen-day-open",{date:n(o.also_open??""),time:a(t(o),{weekday:"long"})});export{c as a};
//# sourceMappingURL=chunk-DG5524KL.js.map
