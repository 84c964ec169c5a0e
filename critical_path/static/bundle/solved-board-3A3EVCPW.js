//# allFunctionsCalledOnLoad
import{$ as n,D as p,L as e,_ as a,l as m}from"./chunk-OTQSEMDP.js";async function l(t){let{solution:o}=await m("GET",`/api/me/review?day=${t}`);return(o.match(/../g)??[]).map(r=>parseInt(r,16))}async function u({day:t,board:o}){let r=a(o?.solved?o.tiles:await l(t)),i=new n(r);return i.draw(r),p("div",{role:"img","aria-label":e.solvedBoard},i.element)}export{u as solvedBoard};
//# sourceMappingURL=solved-board-3A3EVCPW.js.map
