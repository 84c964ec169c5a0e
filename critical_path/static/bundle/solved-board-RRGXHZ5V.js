//# allFunctionsCalledOnLoad
import{F as p,N as e,fa as a,ga as n,l as m}from"./chunk-7ZM7NJHE.js";async function s(t){let{solution:o}=await m("GET",`/api/me/review?day=${t}`);return(o.match(/../g)??[]).map(r=>parseInt(r,16))}async function u({day:t,board:o}){let r=a(o?.solved?o.tiles:await s(t)),i=new n(r);return i.draw(r),e("div",{role:"img","aria-label":p("screen-solved-board")},i.element)}export{u as solvedBoard};
//# sourceMappingURL=solved-board-RRGXHZ5V.js.map
